id: fifth-cats-shadow
name: Cat's Shadow
ruleset: fifth
class: sedative
genre: fantasy
img: modules/comedown/icons/hollow-cat.svg
price: 60
description: A sooty oil that slows the pulse and softens the tread. Burglars learn to work quickly, because it thins
  the blood too.
onset: 1 minute
duration: 1 hour
benefit:
  modifiers:
    - stat: skill.stealth
      mode: advantage
    - stat: skill.sleight-of-hand
      value: 2
drawback:
  modifiers:
    - stat: hp.max
      value: -5
onsetFeeling: Your pulse slows to a prowl.
highFeeling: You feel that you weigh nothing at all.
withdrawalFeeling: Your own footsteps make you wince.
rules:
  dc: 13
