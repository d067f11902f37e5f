id: habit-candor
name: Candor
ruleset: habit
class: interrogant
genre: science-fiction
price: 200
img: modules/comedown/icons/brain-leak.svg
description: Therapists use it to loosen buried memories. Security services skip the consent form.
onset: 1 minute
duration: 30 minutes
benefit:
  modifiers:
    - stat: intChecks
      value: 2
  reminders:
    - Recall one forgotten scene in full.
drawback:
  modifiers:
    - stat: will
      value: -2
crash:
  strain: "2"
onsetFeeling: Your guard begins to slip.
highFeeling: You feel that it would be a relief to tell.
rules:
  limit: 2
  potency: 3
  habit: 0
  unwilling:
    modifiers:
      - stat: will
        value: -4
      - stat: banes
        value: 2
        against: the urge to tell the truth
  unwillingResist: true
