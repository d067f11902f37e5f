id: fifth-moonvine-wine
name: Moonvine Wine
ruleset: fifth
class: alcohol
family: drink
genre: fantasy
img: modules/comedown/icons/wine-bottle.svg
price: 10
description: Pressed from grapes that open only at night. Every remark sounds gracious after a glass, including the
  lies that are told to you.
onset: 10 minutes
duration: 1 hour
benefit:
  modifiers:
    - stat: chaChecks
      value: 2
drawback:
  modifiers:
    - stat: wisChecks
      value: -2
onsetFeeling: Silver coolness settles on your tongue.
highFeeling: You feel graceful in all that you say.
withdrawalFeeling: Your own voice grates on you.
rules:
  dc: 10
