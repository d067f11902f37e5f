id: plain-unbinding-draught
name: Unbinding Draught
ruleset: plain
class: cure
genre: fantasy
img: modules/comedown/icons/chalice-drops.svg
price: 1000
description: A temple's last resort. The drinker names one craving, and wakes without it.
duration: until a long rest
benefit:
  cures:
    - ends: addiction
      one: true
drawback:
  conditions:
    - fatigued
highFeeling: You feel a knot working loose.
