// The data that each file in `templates/` is drawn from.
import type {} from "../foundry/module";
import type { EffectData, FrameData, StockData } from "./panel/data";
import type { BoxData } from "./panel/drugs";

declare module "../foundry/module" {
  interface Templates {
    button: object;
    card: object;
    "character-settings": object;
    consent: import("./dose/consent").ConsentData;
    dashboard: object;
    "dashboard-row": object;
    dose: object;
    "dose-footer": object;
    "dose-hud": object;
    "dose-risks": object;
    "drug-card": object;
    "drug-choice": object;
    editor: object;
    "editor-footer": object;
    "editor-preview": object;
    field: import("./fields").Control;
    import: object;
    "import-footer": object;
    "import-preview": object;
    leaving: object;
    "leaving-status": object;
    "library-detail": object;
    "library-filters": object;
    "library-footer": object;
    "library-give": object;
    "library-list": object;
    mapping: object;
    odds: object;
    "odds-results": object;
    panel: FrameData;
    "panel-box": BoxData;
    "panel-config": object;
    "panel-effect": EffectData;
    "panel-stock": StockData;
    release: object;
    routine: object;
    "self-test": object;
    "self-test-results": object;
    stage: object;
    waiting: object;
    welcome: object;
  }
}
