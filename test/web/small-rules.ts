/** Made-up rules in the shape of Wizards' file. */
export const smallRules = (date: string, turning: string) => `Magic: The Gathering Comprehensive Rules

These rules are effective as of ${date}.

7. Additional Rules

702. Keyword Abilities

702.4. Double Strike

702.4a A creature with double strike hits twice.

702.37. Morph

702.37a Morph hides a creature for {3}. Hidden creatures lose double strike. See rule 702.4a.
Example: An owl is cast hidden.

702.37b ${turning}

Glossary

Double Strike
A way to hit twice. See rule 702.4, “Double Strike.”

Credits

Nobody.
`;
