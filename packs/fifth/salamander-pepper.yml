id: fifth-salamander-pepper
name: Salamander Pepper
ruleset: fifth
class: stimulant
genre: fantasy
img: modules/comedown/icons/chili-pepper.svg
price: 100
description: It is eaten whole, and with witnesses. No other fire seems like much for the next hour.
duration: 1 hour
onsetEffect:
  typedDamage:
    - dice: 1d6
      type: fire
benefit:
  modifiers:
    - stat: resistance.fire
drawback:
  modifiers:
    - stat: weakness.cold
highFeeling: You feel hotter than any flame.
withdrawalFeeling: Everything tastes of cold porridge.
rules:
  dc: 11
