//! How each language is tested. A new language needs a row.

pub struct Language {
    pub tag: &'static str,
    /// What the speech daemon must be asked for.
    #[cfg_attr(not(all(feature = "speech", feature = "sounds")), expect(dead_code))]
    pub voice: &'static str,
    /// BRLTTY's.
    pub text_table: &'static str,
    pub charset: &'static str,
}

const fn language(
    tag: &'static str,
    voice: &'static str,
    text_table: &'static str,
    charset: &'static str,
) -> Language {
    Language { tag, voice, text_table, charset }
}

const LATIN_1: &str = "ISO-8859-1";

pub const ENGLISH: Language = language("en", "en-US", "en_US", LATIN_1);

/// The braille rig carries one byte a character. Where a script has no such set, or BRLTTY no
/// table, the board's line is all ASCII.
pub const LANGUAGES: [Language; 20] = [
    language("ar", "ar", "ar", "ISO-8859-6"),
    language("bn", "bn", "bn", LATIN_1),
    language("cs", "cs", "cs", "ISO-8859-2"),
    language("de", "de", "de", LATIN_1),
    ENGLISH,
    language("es", "es", "es", LATIN_1),
    language("fa", "fa", "ar", LATIN_1),
    language("fr", "fr-FR", "fr", LATIN_1),
    language("hi", "hi", "hi", LATIN_1),
    language("id", "id", "en_US", LATIN_1),
    language("it", "it", "it", LATIN_1),
    language("nl", "nl", "nl", LATIN_1),
    language("pl", "pl", "pl", "ISO-8859-2"),
    language("pt-BR", "pt-BR", "pt", LATIN_1),
    language("ro", "ro", "ro", "ISO-8859-16"),
    language("ru", "ru", "ru", "KOI8-R"),
    language("tr", "tr", "tr", "ISO-8859-9"),
    language("uk", "uk", "uk", "KOI8-U"),
    language("vi", "vi", "vi", LATIN_1),
    language("zh-Hans", "cmn-LATN-PINYIN", "en_US", LATIN_1),
];

impl Language {
    /// A one-line message of the language's own file, or one of its attributes.
    pub fn message(&self, id: &str, attribute: Option<&str>) -> String {
        let path = format!("{}/locales/{}/language.ftl", env!("CARGO_MANIFEST_DIR"), self.tag);
        let file = format!("\n{}", std::fs::read_to_string(path).unwrap());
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

    /// liblouis's, if this version of it has the table. Romanian's is newer than Debian 12.
    pub fn literary_table(&self) -> Option<String> {
        let table = self.message("language-braille-table", None);
        let is_there = std::path::Path::new("/usr/share/liblouis/tables").join(&table).exists();
        (self.tag != "ro" || is_there).then_some(table)
    }

    pub fn mark(&self, name: &str) -> String {
        self.message(&format!("mark-{name}"), None)
    }
}
