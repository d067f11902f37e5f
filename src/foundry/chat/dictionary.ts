/**
 * Text that cards are likely to hold. Deflate refers to it in place of spelling it out, which halves a short card.
 * It is part of the card format: stored cards cannot be read once a single character of it changes.
 */
export const DICTIONARY = [
  '{"type":"tempHp","drug":"severity-{"type":"damage","drug":"habit-{"type":"healing","drug":"affliction-',
  '{"type":"onset","drug":"craving-{"type":"outcome","drug":"dependency-","data":{"outcome":"',
  '"mechanic":"pool","pool":[{"label":"part.stamina","value":2},{"label":"part.resolve","value":2},',
  '{"label":"craving.part.{"label":"dependency.part.base","value":16},{"label":"dependency.part.potence","value":2}],',
  '{"type":"load","ruleset":"dependency","drug":"dependency-","data":{"load":2,"threshold":5}},',
  '{"type":"scoreRose","ruleset":"dependency","drug":"dependency-","data":{"amount":2,"score":2,"con":10}}],',
  '{"type":"worse","ruleset":"tracks","drug":"tracks-","data":{"track":{"key":"tracks.track.physical.name"},',
  '"step":{"key":"tracks.step.latent"}}},{"key":"tracks.track.mental.name"},"step":{"key":"tracks.step.weakened"}}},',
  '"label":{"key":"tracks.effect.track","data":{"track":"reminders":[{"key":"tracks.track.con.reminder.1"}]}}]}]',
  '{"stat":"initiative","value":-1},{"stat":"reflex","value":-1},{"stat":"attacks","value":1},{"stat":"speed","value":',
  '{"stat":"will","value":2,"against":"fear"},{"stat":"fortitude","value":-2},{"stat":"conChecks","value":-2}],',
  '"conditions":["unconscious"]}},"benefits":{"reminders":["."]},"drawbacks":{"modifiers":[{"stat":"',
  '"stages":[{"drug":"","from":0,"to":1,"last":7,"name":{"key":"tracks.stage.1"}}],"effects":[{"drug":"',
  '{"type":"active","drug":"","data":{"time":{"seconds":3600}}},{"type":"check","ruleset":"craving","drug":"',
  '","check":{"name":"addiction","save":"fortitude","mechanic":"d20","dc":[{"label":"tracks.part.addiction","value":',
  '}],"bonus":[{"label":"save.fortitude","value":0},{"label":"part.effects","value":-2}],"total":1,"success":false}},',
  '[{"actor":"Actor.","name":"","revision":1,"at":32400,"kind":"dose","drugs":[{"id":"',
  '","img":"modules/comedown/icons/.svg"}],"events":[{"type":"dose","drug":"',
].join("");
