// The data that each file in `templates/` is drawn from.
import type {} from "../foundry/module";

declare module "../foundry/module" {
  interface Templates {
    button: object;
    card: object;
    "character-settings": object;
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
    panel: object;
    "panel-config": object;
    release: object;
    routine: object;
    "self-test": object;
    "self-test-results": object;
    stage: object;
    waiting: object;
    welcome: object;
  }
}
