id: dependency-starlag
name: Starlag
ruleset: dependency
class: hallucinogen
genre: science-fiction
img: modules/comedown/icons/galaxy.svg
price: 90
description: Navigators take it to see the shape of jump space. Gunfire looks much worse from there.
onset: 10 minutes
duration: 1d6+2 hours
benefit:
  modifiers:
    - stat: intChecks
      value: 2
drawback:
  modifiers:
    - stat: will
      value: -2
onsetFeeling: Straight lines begin to bend.
highFeeling: You feel the shape of the space between.
withdrawalFeeling: You feel pinned to a single place.
rules:
  potence: 2
  badTrip: 1d4 rounds
