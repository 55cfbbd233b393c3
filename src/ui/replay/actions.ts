/** What the viewer's controls ask of the screen that holds it. */
export interface ReplayActions {
  /** Plays, pauses, or at the end starts again. */
  onToggle(): void;
  onSave(): void;
  onExit(): void;
}
