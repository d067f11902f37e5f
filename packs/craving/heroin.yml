id: craving-heroin
name: Heroin
ruleset: craving
class: painkiller
genre: modern
price: 30
img: modules/comedown/icons/syringe.svg
description: For a few hours nothing hurts and nothing matters. The rest of the day is spent arranging the next few.
duration: 4 hours
benefit:
  modifiers:
    - stat: saves
      value: 3
      against: pain
    - stat: saves
      value: 2
      against: fear
    - stat: rolls
      value: 1
      against: a wound penalty
    - stat: rolls
      value: 1
      against: a wound penalty of 2 or more
    - stat: rolls
      value: 1
      against: a wound penalty of 3
drawback:
  modifiers:
    - stat: checks
      value: -2
    - stat: initiative
      value: -2
crash:
  modifiers:
    - stat: checks
      value: -1
crashDuration: 2 hours
highFeeling: You feel held, and want for nothing.
crashFeeling: The cold finds its way back in.
withdrawalFeeling: Your bones ache and your skin crawls.
rules:
  potency: 3
  addictionModifier: -1
  interval: 12 hours
