id: severity-knitgel
name: Knitgel
ruleset: severity
class: painkiller
genre: science-fiction
img: modules/comedown/icons/syringe.svg
price: 220
description: Trauma foam that closes a wound in seconds. Only the first dose of a run finds anything to mend.
duration: 10 minutes
onsetEffect:
  healing: 2d8
onsetOnce: true
benefit:
  modifiers:
    - stat: fortitude
      value: 2
crash:
  conditions:
    - nauseated
crashDuration: 1d4 rounds
highFeeling: You feel your flesh pull itself shut.
crashFeeling: The seam itches and burns.
withdrawalFeeling: Healed wounds feel ready to open.
rules:
  dc: 15
  route: injury
