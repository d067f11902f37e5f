id: tracks-slipstream
name: Slipstream
ruleset: tracks
class: stimulant
genre: science-fiction
img: modules/comedown/icons/sprint.svg
price: 400
description: Racing pilots swear that it slows the world down. When the world catches up, it does so all at once.
onset: 1 round
duration: 5 rounds
benefit:
  modifiers:
    - stat: initiative
      value: 4
    - stat: speed
      value: 10
    - stat: ac
      value: 1
crash:
  conditions:
    - fatigued
  damage: 1d4
crashDuration: 10 minutes
onsetFeeling: The world begins to drag.
highFeeling: You feel the world wait for you.
crashFeeling: The world catches up all at once.
withdrawalFeeling: Everything happens too fast.
rules:
  dc: 14
  addictionDc: 15
  poisonTracks:
    - con
  addiction:
    - physical
