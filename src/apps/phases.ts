// A phase has one name, icon and colour, in the panel and on the dashboard alike.
import { t } from "../foundry/i18n/words";

export const PHASES = {
  onset: { icon: "fa-clock", severity: "warn" },
  active: { icon: "fa-arrow-trend-up", severity: "accent" },
  crash: { icon: "fa-arrow-trend-down", severity: "bad" },
};

export interface PhaseLook {
  icon: string;
  severity: string;
  name: string;
}

export const lookOfPhase = (phase: keyof typeof PHASES): PhaseLook => ({
  ...PHASES[phase],
  name: t(`panel.phase.${phase}`),
});
