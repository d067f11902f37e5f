id: habit-sleeping-draught
name: Sleeping Draught
ruleset: habit
class: sedative
genre: fantasy
price: 12
img: modules/comedown/icons/night-sleep.svg
description: A cloudy cordial for the sleepless. Someone who is not expecting it drops where they stand, unless they
  fight it off.
onset: 1 minute
duration: 8 hours
benefit:
  modifiers:
    - stat: saves
      value: 10
      against: noise, pain or nightmares that would break sleep
drawback:
  modifiers:
    - stat: wisChecks
      value: -2
    - stat: initiative
      value: -2
crash:
  modifiers:
    - stat: initiative
      value: -1
crashDuration: 1 hour
onsetFeeling: Your eyelids begin to sink.
highFeeling: You feel sleep close over you.
crashFeeling: Your head is packed with wool.
withdrawalFeeling: You lie awake, counting the hours.
rules:
  limit: 1
  potency: 2
  habit: 1
  courseChecks: 2
  courseInterval: 10 minutes
  courseStrain: "3"
  sleep: 8 hours
  unwilling:
    conditions:
      - unconscious
  unwillingDuration: 1d4 hours
  unwillingResist: true
