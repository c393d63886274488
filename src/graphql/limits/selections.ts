import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';

export type Fragments = Readonly<Record<string, FragmentDefinitionNode | undefined>>;

export interface SelectedField {
  readonly node: FieldNode;
  /** The type that the nearest fragment around it is for. */
  readonly on: string | undefined;
}

export function fragmentsOf({ definitions }: DocumentNode): Fragments {
  const fragments: Record<string, FragmentDefinitionNode> = Object.create(null);
  for (const definition of definitions)
    if (definition.kind === Kind.FRAGMENT_DEFINITION) fragments[definition.name.value] = definition;
  return fragments;
}

/** The fields of one level, with fragments opened. `onSelection` hears of each field and fragment on the way. */
export function fieldsIn(
  selectionSet: SelectionSetNode | undefined,
  fragments: Fragments,
  onSelection?: (node: SelectionNode) => void,
): SelectedField[] {
  const fields: SelectedField[] = [];
  const open = new Set<SelectionSetNode>();
  const collect = (set: SelectionSetNode, on: string | undefined): void => {
    // A fragment that spreads itself is for validation to report.
    if (open.has(set)) return;
    open.add(set);
    for (const node of set.selections) {
      onSelection?.(node);
      if (node.kind === Kind.FIELD) fields.push({ node, on });
      else {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value];
        if (fragment) collect(fragment.selectionSet, fragment.typeCondition?.name.value ?? on);
      }
    }
    open.delete(set);
  };
  if (selectionSet) collect(selectionSet, undefined);
  return fields;
}

/** Every field under this one, at any depth. */
export function countFieldsUnder(
  { selectionSet }: FieldNode,
  fragments: Fragments,
  weightOf: (node: FieldNode) => number = () => 1,
): number {
  return fieldsIn(selectionSet, fragments).reduce(
    (sum, { node }) => sum + weightOf(node) + countFieldsUnder(node, fragments, weightOf),
    0,
  );
}

export function isIntrospection({ name }: FieldNode): boolean {
  return name.value === '__schema' || name.value === '__type';
}
