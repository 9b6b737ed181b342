//! How each language is tested. A new language needs a row.

pub struct Language {
    pub tag: &'static str,
    /// What the speech daemon must be asked for.
    #[cfg_attr(not(all(feature = "speech", feature = "sounds")), expect(dead_code))]
    pub voice: &'static str,
    /// BRLTTY's.
    pub text_table: &'static str,
    /// liblouis's.
    pub literary_table: &'static str,
    pub charset: &'static str,
}

const fn language(
    tag: &'static str,
    voice: &'static str,
    text_table: &'static str,
    literary_table: &'static str,
    charset: &'static str,
) -> Language {
    Language { tag, voice, text_table, literary_table, charset }
}

const LATIN_1: &str = "ISO-8859-1";

pub const ENGLISH: Language = language("en", "en-US", "en_US", "en-ueb-g1.ctb", LATIN_1);

pub const LANGUAGES: [Language; 10] = [
    language("de", "de", "de", "de-g1.ctb", LATIN_1),
    ENGLISH,
    language("es", "es", "es", "es-g1.ctb", LATIN_1),
    language("fr", "fr-FR", "fr", "fr-bfu-comp6.utb", LATIN_1),
    language("it", "it", "it", "it-it-comp6.utb", LATIN_1),
    language("nl", "nl", "nl", "nl-NL-g0.utb", LATIN_1),
    language("pl", "pl", "pl", "Pl-Pl-g1.utb", "ISO-8859-2"),
    language("pt-BR", "pt-BR", "pt", "pt-pt-g1.utb", LATIN_1),
    language("ru", "ru", "ru", "ru-litbrl.ctb", "KOI8-R"),
    // BRLTTY has no text table for Chinese, and the line is all ASCII.
    language("zh-Hans", "cmn-LATN-PINYIN", "en_US", "zhcn-g1.ctb", LATIN_1),
];

impl Language {
    /// A one-line message of the language's own file, or one of its attributes.
    pub fn message(&self, id: &str, attribute: Option<&str>) -> String {
        let path = format!("{}/locales/{}/language.ftl", env!("CARGO_MANIFEST_DIR"), self.tag);
        let file = std::fs::read_to_string(path).unwrap();
        let mut rest = file.split_once(&format!("\n{id} = ")).unwrap().1;
        if let Some(attribute) = attribute {
            rest = rest.split_once(&format!(".{attribute} = ")).unwrap().1;
        }
        let text = rest.lines().next().unwrap();
        text.strip_prefix("{ \"")
            .and_then(|quoted| quoted.strip_suffix("\" }"))
            .unwrap_or(text)
            .into()
    }

    /// The language's own typed word for a verb.
    pub fn word(&self, verb: &str) -> String {
        self.message(&format!("word-{verb}"), None).split([',', '，', '、']).next().unwrap().into()
    }

    pub fn mark(&self, name: &str) -> String {
        self.message(&format!("mark-{name}"), None)
    }
}
