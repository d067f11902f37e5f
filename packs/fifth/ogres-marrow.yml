id: fifth-ogres-marrow
name: Ogre's Marrow
ruleset: fifth
class: stimulant
genre: fantasy
img: modules/comedown/icons/broken-bone.svg
price: 75
description: A grey paste, and the name is no figure of speech. Doors and portcullises give way, and so do long words.
duration: 10 minutes
benefit:
  modifiers:
    - stat: strChecks
      mode: advantage
    - stat: meleeDamage
      value: 2
    - stat: carryFactor
      value: 2
drawback:
  modifiers:
    - stat: intChecks
      mode: disadvantage
crash:
  conditions:
    - exhaustion 1
crashDuration: 1 hour
highFeeling: You feel big. Door looks small.
crashFeeling: Your arms hang like sacks.
withdrawalFeeling: You feel puny, and hungry.
rules:
  dc: 14
