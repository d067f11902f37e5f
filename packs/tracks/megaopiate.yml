id: tracks-megaopiate
name: Megaopiate
ruleset: tracks
class: painkiller
genre: science-fiction
img: modules/comedown/icons/syringe.svg
price: 22000
description: A battlefield painkiller so strong that wounds feel like news about a stranger. Few stop at one course.
duration: 1 hour
benefit:
  modifiers:
    - stat: saves
      value: 4
      against: pain
    - stat: reduction.all
      value: 5
highFeeling: Your wounds feel like a stranger's news.
withdrawalFeeling: Even your clothes hurt.
rules:
  dc: 20
  addictionDc: 20
  poisonTracks:
    - str
  addiction:
    - physical
    - mental
