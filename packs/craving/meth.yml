id: craving-meth
name: Meth
ruleset: craving
class: stimulant
genre: modern
price: 25
img: modules/comedown/icons/crystal-cluster.svg
description: A whole night of tireless, suspicious purpose, with no wish to sleep or eat, and a whole day of
  paying for it.
onset: 1 minute
duration: 8 hours
benefit:
  modifiers:
    - stat: initiative
      value: 2
    - stat: conChecks
      value: 2
drawback:
  modifiers:
    - stat: wisChecks
      value: -1
    - stat: chaChecks
      value: -1
crash:
  modifiers:
    - stat: checks
      value: -2
crashDuration: 12 hours
onsetFeeling: Your pulse breaks into a run.
highFeeling: You feel tireless, and watched.
crashFeeling: You feel scraped hollow.
withdrawalFeeling: Nothing is worth getting up for.
rules:
  potency: 3
  addictionModifier: -3
  interval: 1 day
