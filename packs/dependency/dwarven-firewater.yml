id: dependency-dwarven-firewater
name: Dwarven Firewater
ruleset: dependency
class: alcohol
genre: fantasy
img: modules/comedown/icons/brandy-bottle.svg
price: 5
description: A clear spirit that counts as one drink and keeps out the cold for an hour.
duration: 1 hour
benefit:
  modifiers:
    - stat: fortitude
      value: 2
      against: cold
highFeeling: You feel a forge lit in your belly.
withdrawalFeeling: The cold has got into your hands.
rules:
  potence: 0
