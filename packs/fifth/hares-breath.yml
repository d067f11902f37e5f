id: fifth-hares-breath
name: Hare's Breath
ruleset: fifth
class: stimulant
genre: fantasy
img: modules/comedown/icons/rabbit.svg
price: 50
description: A sharp green vapour, sold in a thumb of glass. The heart races and the legs keep up, for a while.
duration: 10 minutes
benefit:
  modifiers:
    - stat: speed
      value: 10
    - stat: initiative
      mode: advantage
drawback:
  modifiers:
    - stat: saves
      value: -2
      against: fear
crash:
  modifiers:
    - stat: speed
      value: -10
crashDuration: 1 hour
highFeeling: Your legs beg to run.
crashFeeling: Your legs have turned to wet rope.
withdrawalFeeling: You twitch at every sound.
rules:
  dc: 13
