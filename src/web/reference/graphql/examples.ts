// Each works on the starter data alone.
export interface Example {
  query: string;
  variables?: object;
}

export const EXAMPLES = {
  rulings: {
    query: `query Rulings($name: String!, $locale: Locale) {
  findCard(name: $name, locale: $locale) {
    status
    card {
      name
      manaCost
      rulings {
        id
        date
        text
        isFallback
      }
    }
  }
}`,
    variables: { name: 'efreet weaponmastr', locale: 'ru' },
  },
  typedNames: {
    query: `query Names($names: [String!]!) {
  findCards(names: $names) {
    status
    card {
      id
      name
      russian: name(locale: "ru")
    }
    candidates {
      name
    }
  }
}`,
    variables: { names: ['световая форма', 'ABHORENT OCULUS', 'fugitive code'] },
  },
  deck: {
    query: `query Deck($list: String!) {
  deck(list: $list, locale: "ru") {
    entries {
      count
      section
      card {
        name
        rulings {
          date
          text
        }
      }
    }
    problems {
      line
      message
    }
  }
}`,
    variables: { list: '4 Abhorrent Oculus\n4 Fugitive Codebreaker\n\nSideboard\n2 Lightform' },
  },
  searchCards: {
    query: `{
  searchCards(query: "t:creature o:disguise c:r", first: 5) {
    totalCount
    nodes {
      name
      manaCost
      typeLine
    }
  }
}`,
  },
  searchRulings: {
    query: `{
  searchRulings(text: "особое действие", locale: "ru", first: 3) {
    totalCount
    nodes {
      date
      text
      card {
        name
      }
    }
  }
}`,
  },
  turnUp: {
    query: `{
  turnUpOptions(card: "Efreet Weaponmaster", faceDown: MANIFEST) {
    answers {
      reason
      ways {
        method
        cost
        rule {
          number
        }
      }
    }
  }
}`,
  },
  judge: {
    query: `mutation Judge($table: TableInput!) {
  resolveAction(
    input: {table: $table, action: {turnFaceUp: {object: "spy"}}}
  ) {
    status
    reason
    cost
    rules {
      number
      summary
    }
  }
}`,
    variables: { table: { objects: [{ id: 'spy', card: 'Fugitive Codebreaker', faceDown: 'DISGUISE' }] } },
  },
  coverage: {
    query: `{
  translationLocales {
    locale
    coverage {
      rulings
      translatedRulings
    }
  }
}`,
  },
} satisfies Record<string, Example>;
