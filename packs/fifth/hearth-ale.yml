id: fifth-hearth-ale
name: Hearth Ale
ruleset: fifth
class: alcohol
family: drink
genre: fantasy
img: modules/comedown/icons/beer-stein.svg
price: 0.1
description: Brown, warm and poured in every inn on the road. It makes a traveller brave, and a little slow to notice
  why they should not be.
onset: 10 minutes
duration: 1 hour
benefit:
  modifiers:
    - stat: saves
      value: 1
      against: fear
drawback:
  modifiers:
    - stat: skill.perception
      value: -1
onsetFeeling: Your shoulders come down at last.
highFeeling: You feel at home, and equal to anything.
withdrawalFeeling: The evening drags without a mug.
rules:
  dc: 8
