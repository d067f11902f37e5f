id: tracks-nullthought
name: Nullthought
ruleset: tracks
class: sedative
genre: science-fiction
img: modules/comedown/icons/brain-freeze.svg
price: 650
description: Couriers take it to leave a telepath nothing to read. Their own thoughts are slow to find the way back.
duration: 4 hours
benefit:
  modifiers:
    - stat: will
      value: 3
  reminders:
    - Surface thoughts cannot be read.
highFeeling: Your mind feels like an empty room.
withdrawalFeeling: Your own thoughts are deafening.
rules:
  dc: 15
  addictionDc: 15
  poisonTracks:
    - int
  addiction:
    - mental
  save: will
  tenacity: 2
