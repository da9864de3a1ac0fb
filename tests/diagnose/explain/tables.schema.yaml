# JSON Schema of src/rlconda/diagnose/data/*.yaml. Each table is checked against the definition
# that has the first word of its name.
$defs:
  text: {type: string, minLength: 1}
  texts: {type: array, items: {$ref: "#/$defs/text"}}
  words: {type: object, additionalProperties: {type: string}}
  choices: {anyOf: [$ref: "#/$defs/text", $ref: "#/$defs/texts"]}
  severity: {enum: [error, warning]}
  step:
    type: [string, object]
    additionalProperties: false
    anyOf: [required: [run], required: [pin], required: [conda], required: [align], required: [set]]
    properties:
      if: &words {$ref: "#/$defs/words"}
      when: *words
      run: &text {$ref: "#/$defs/text"}
      align: *text
      say: *text
      pin: &texts {$ref: "#/$defs/texts"}
      conda: *texts
      set: {type: object, additionalProperties: {type: [string, "null"]}}
  verdict:
    type: object
    properties: &verdict
      kind: *text
      level: {enum: [cause, symptom, notice, noise]}
      packages: *texts
      subject: *text
      conclusion: *text
      cause: {$ref: "#/$defs/choices"}
      fix: {anyOf: [$ref: "#/$defs/step", {type: array, items: {$ref: "#/$defs/step"}}]}
      unless: *words
      despite: *words
    additionalProperties: false

  logs:
    required: [version, kinds]
    additionalProperties: false
    properties:
      version: &version {const: 1}
      kinds:
        additionalProperties:
          additionalProperties: false
          properties:
            <<: *verdict
            leads_to: *text
            leads_to_logic: *text
            yields_to: *texts
            not_beside: *text
            signatures:
              items:
                required: [match]
                additionalProperties: false
                properties:
                  {<<: *verdict, match: *texts, needs: *texts, code: *text, near: *text,
                   not_near: *text, beside: *text, not_beside: *text, not_warned: {const: true}}
            suspects:
              items:
                additionalProperties: false
                properties:
                  {<<: *verdict, message: *text, in: *text, via: *text, code: *text, calls: *text,
                   near: *text, importing: {const: true}}
      unexplained: &entries
        additionalProperties: {anyOf: [*text, $ref: "#/$defs/verdict"]}
        properties:
          signs:
            items:
              required: [message]
              additionalProperties: false
              properties: {message: *text, where: {enum: [own, clone]}, code: *text, unless: *text}

  names:
    <<: *entries
    properties:
      version: *version
      listed:
        items:
          required: [kind, names]
          additionalProperties: false
          properties: {<<: *verdict, names: *words, since: *text, importers: *texts}
      families:
        items:
          required: [kind, modules]
          additionalProperties: false
          properties: {<<: *verdict, modules: *texts, changes_often: {const: true},
                       unreadable: {const: true}}
      projects:
        additionalProperties:
          additionalProperties: false
          properties:
            {kind: *text, kind_if_old: *text, with: *texts,
             before: {additionalProperties: {$ref: "#/$defs/choices"}}}

  packages:
    additionalProperties: false
    properties:
      version: *version
      builds: {additionalProperties: *texts}
      twins: *words
      environments: *words
      cuda_sonames: *words
      companions:
        additionalProperties:
          required: [host, releases]
          additionalProperties: false
          properties: {host: *text, releases: *words}

  providers:
    additionalProperties: false
    properties:
      {version: *version, same: *text, other: *words, extras: *words, elsewhere: *words,
       aliases: *words, indexed: *words}

  pairs:
    additionalProperties: false
    properties:
      version: *version
      pairs:
        items:
          required: [id, kind, severity, when, cause, source]
          oneOf: [required: [pin], required: [align], required: [fix]]
          dependentRequired: {example: [probe]}
          additionalProperties: false
          properties:
            {id: *text, kind: *text, severity: {$ref: "#/$defs/severity"}, when: *words,
             unless: *words, floors: *words, newer: *texts, spared_by: *texts, cause: *text,
             pin: *texts, align: *text, fix: *text, source: *text, example: *text, probe: *text,
             override: *text,
             python: *text}
