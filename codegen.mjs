export default {
  schema: 'schema.graphql',
  generates: {
    'src/generated/graphql.ts': {
      plugins: ['typescript', 'typescript-resolvers'],
      config: {
        useTypeImports: true,
        enumsAsTypes: true,
        immutableTypes: true,
        mapperTypeSuffix: 'Model',
        contextType: '../graphql/context.js#Context',
        scalars: { Date: 'string', Locale: 'string' },
        // What each type's resolvers are given.
        mappers: {
          Card: '../catalog/cards.js#Card',
          Ruling: '../catalog/rulings.js#LocalizedRuling',
          Passage: '../catalog/rulings.js#Passage',
          Printing: '../catalog/printings/printing.js#Printing',
          CardSet: '../catalog/printings/sets.js#PrintedSet',
          EditConflict: '../localization/editing/outcomes.js#EditConflict',
          FailedChecks: '../localization/editing/outcomes.js#FailedChecks',
          SourceChanged: '../localization/editing/outcomes.js#SourceChanged',
          Translation: '../localization/editing/translation.js#Translation',
          Revision: '../localization/editing/translation.js#Revision',
          Comment: '../store/comments.js#StoredComment',
          QueueItem: '../localization/queue/queue.js#QueueItem',
          Sheet: '../store/workload.js#SheetTitle',
          SheetParagraph: '../documents/links.js#PlacedParagraph',
          SheetUpload: '../store/sheet-uploads.js#StoredSheetUpload',
          Verdict: '../judge/judge.js#Verdict',
          TurnUpAnswer: '../judge/judge.js#TurnUpAnswer',
          Topic: '../rules/index.js#TopicDescription',
        },
      },
    },
  },
};
