id: fifth-gallows-gin
name: Gallows Gin
ruleset: fifth
class: alcohol
family: drink
genre: fantasy
img: modules/comedown/icons/square-bottle.svg
price: 15
description: By custom the last drink of the condemned, who are said to climb the steps whistling. The fear is only
  put off.
onset: 1 minute
duration: 10 minutes
benefit:
  modifiers:
    - stat: immunity.fear
drawback:
  modifiers:
    - stat: ac
      value: -1
crash:
  conditions:
    - frightened
crashDuration: 1d4 minutes
onsetFeeling: Juniper burns away the lump in your throat.
highFeeling: You feel like whistling.
crashFeeling: The fear has been waiting for you.
withdrawalFeeling: Dread sits on your chest.
rules:
  dc: 13
