id: plain-taper-patch
name: Taper Patch
ruleset: plain
class: cure
genre: modern
img: modules/comedown/icons/bandage-roll.svg
price: 30
description: A day's patch that keeps one habit quiet. It does nothing to break it.
duration: 1 day
benefit:
  cures:
    - ends: withdrawal
      one: true
highFeeling: You feel the craving lower its voice.
