id: severity-temple-smoke
name: Temple Smoke
ruleset: severity
class: relaxant
genre: fantasy
img: modules/comedown/icons/smoking-orb.svg
price: 25
description: Sweet incense burned before vigils. It steadies everyone who stands near the censer, and leaves them heavy-eyed.
onset: 5 minutes
duration: 1 hour
benefit:
  modifiers:
    - stat: will
      value: 2
drawback:
  modifiers:
    - stat: initiative
      value: -2
crash:
  conditions:
    - fatigued
crashDuration: 1 hour
onsetFeeling: Sweet smoke fills your chest.
highFeeling: You feel watched over.
crashFeeling: Your eyes are heavy with smoke.
withdrawalFeeling: Your prayers feel unheard.
rules:
  dc: 12
  route: vapor
  linger: 10 minutes
