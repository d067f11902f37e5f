id: tracks-limelight
name: Limelight
ruleset: tracks
class: stimulant
genre: modern
img: modules/comedown/icons/powder.svg
price: 80
description: A party powder that makes anyone the most interesting person in the room, until the lights come up.
duration: 30 minutes
benefit:
  modifiers:
    - stat: chaChecks
      value: 3
crash:
  conditions:
    - shaken
crashDuration: 1 hour
highFeeling: You feel every eye on you, and deserve it.
crashFeeling: The lights come up, and you shrink.
withdrawalFeeling: You feel invisible.
rules:
  dc: 14
  addictionDc: 16
  poisonTracks:
    - wis
  addiction:
    - physical
    - mental
