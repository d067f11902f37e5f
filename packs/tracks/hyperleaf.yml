id: tracks-hyperleaf
name: Hyperleaf
ruleset: tracks
class: relaxant
genre: science-fiction
img: modules/comedown/icons/curled-leaf.svg
price: 95
description: A waxy leaf sold at every spaceport. It wraps the mind in a calm that little can get through, and
  leaves the limbs slack.
duration: 1 hour
benefit:
  modifiers:
    - stat: saves
      value: 2
      against: mind-affecting
highFeeling: You feel wrapped in a thick, green calm.
withdrawalFeeling: Every thought has a sharp corner.
rules:
  dc: 12
  addictionDc: 12
  poisonTracks:
    - str
  addiction:
    - physical
