import { type DerivedEffect, type Effect, type Modifier, isFactor } from "../../engine/effects/effect";
import { type Subject, say, signed, t } from "./words";

function sayModifier({ stat, value, against }: Modifier): string {
  const amount = isFactor(stat) ? `${Math.round(value * 100)}%` : signed(value);
  const modifier = t(`stat.${stat}.modifier`, { amount });
  return against ? t("effect.against", { modifier, against }) : modifier;
}

/** One line of plain text for each thing that an effect does. */
export function effectLines(effect: Effect | Partial<DerivedEffect>, subject?: Subject): string[] {
  const once = (["damage", "strain", "healing", "tempHp", "staminaPerLevel"] as const).flatMap((part) => {
    const amount = (effect as Effect)[part];
    return amount ? [t(`effect.once.${part}`, { amount })] : [];
  });
  return [
    ...(effect.modifiers ?? []).map(sayModifier),
    ...(effect.conditions ?? []).map((id) =>
      t("effect.condition", { name: t(`condition.${id}.name`), meaning: t(`condition.${id}.meaning`) }),
    ),
    ...once,
    ...((effect as Effect).tempHpFades ? [t("effect.once.tempHpFades")] : []),
    ...(effect.chances ?? []).map(({ percent, text }) => t("effect.chance", { percent, text: say(text, subject) })),
    ...(effect.reminders ?? []).map((reminder) => say(reminder, subject)),
  ];
}
