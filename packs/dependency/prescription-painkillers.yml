id: dependency-prescription-painkillers
name: Prescription Painkillers
ruleset: dependency
class: painkiller
genre: modern
img: modules/comedown/icons/medicines.svg
price: 10
description: Pharmacy tablets that take the edge off a wound and little else.
duration: 1d8+1 hours
benefit:
  modifiers:
    - stat: fortitude
      value: 1
      against: system shock
highFeeling: You feel the edge come off.
withdrawalFeeling: Small pains have grown loud.
rules:
  potence: 1
