/** Where each mechanic lies in a view. */
import type { MechanicsView, TableView } from "../engine/index.ts";

/** An expansion takes part as a mechanic does. Its state lies beside the mechanics' in the view. */
export type ExpansionsView = Pick<TableView, "citiesAndKnights">;

type States = MechanicsView & ExpansionsView;

export type MechanicName = keyof States;

/** A mechanic's part of the view. */
export type State<Name extends MechanicName> = NonNullable<States[Name]>;
