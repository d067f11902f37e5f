id: severity-nebula-mist
name: Nebula Mist
ruleset: severity
class: hallucinogen
genre: science-fiction
img: modules/comedown/icons/bottle-vapors.svg
price: 90
description: A violet haze piped into orbital clubs. Strangers feel like old friends, and the floor feels far away.
onset: 3 rounds
duration: 30 minutes
onsetEffect:
  tempHp: 1d6
  tempHpFades: true
benefit:
  modifiers:
    - stat: chaChecks
      value: 3
drawback:
  modifiers:
    - stat: wisChecks
      value: -2
crash:
  conditions:
    - confused
crashDuration: 1d4 rounds
onsetFeeling: Violet creeps in at the edges.
highFeeling: You love everyone here.
crashFeeling: The floor comes back, hard.
withdrawalFeeling: Everyone feels like a stranger.
rules:
  dc: 15
  route: vapor
  linger: 1d4 minutes
