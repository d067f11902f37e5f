id: fifth-hermits-pipe
name: Hermit's Pipe
ruleset: fifth
class: relaxant
genre: fantasy
img: modules/comedown/icons/smoking-pipe.svg
price: 20
description: Blue moss from above the snow line. The smoker wants nothing, and so is very hard to tempt or to hurry.
onset: 10 minutes
duration: 2 hours
benefit:
  modifiers:
    - stat: will
      value: 2
drawback:
  modifiers:
    - stat: initiative
      value: -4
onsetFeeling: The noise of the world thins out.
highFeeling: You want nothing at all.
withdrawalFeeling: Every small want nags at you.
rules:
  dc: 11
