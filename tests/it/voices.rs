//! The voice is the player's system's until they change it, against a real Speech Dispatcher.

use crate::speech::{HEARTBEAT, language_of_speaker, voice};
use crate::support::speech::Rig;
use crate::support::terminal::Terminal;

const LISTING: &str = "LIST SYNTHESIS_VOICES";

#[test]
fn starting_the_game_never_has_the_daemon_list_its_voices() {
    let mut rig = Rig::start();
    for arguments in ["", "--lang de --voice german", "--voice Klingon"] {
        let mut terminal = voice(&rig, arguments);
        rig.hear("Card Sort");
        rig.until_logged(HEARTBEAT, rig.log().matches(HEARTBEAT).count() + 2);
        terminal.quit();
    }
    assert!(!rig.log().contains(LISTING));
}

#[test]
fn rate_pitch_and_volume_stay_the_systems_and_plus_counts_from_there() {
    let mut rig = Rig::start();
    rig.configure("DefaultRate 70\nDefaultPitch -20\nDefaultVolume 40");
    let mut terminal = voice(&rig, "");
    rig.hear("Moves left");
    terminal.send("\t7\r8");
    rig.hear("Speech pitch: 40.");
    let is_set = |rig: &Rig, name| rig.log().contains(&format!("SET SELF {name}"));
    assert!(!["RATE", "PITCH", "VOLUME"].iter().any(|name| is_set(&rig, *name)));
    terminal.send("\t+");
    rig.hear("Speech rate: 90.");
    assert!(is_set(&rig, "RATE 80") && !is_set(&rig, "PITCH") && !is_set(&rig, "VOLUME"));
}

#[test]
fn the_accent_is_the_daemons_or_else_the_systems() {
    let mut rig = Rig::start();
    let accent = |rig: &mut Rig, locale: &str, arguments| {
        rig.home.variables.push(("LANG".into(), locale.into()));
        let mut terminal = voice(rig, arguments);
        rig.hear("");
        let accent = language_of_speaker(rig);
        terminal.quit();
        rig.pass_over_all();
        rig.home.variables.pop();
        accent
    };
    for (locale, arguments, expected) in [
        ("en_GB.UTF-8", "", "en-GB"),
        ("es_MX.UTF-8", "", "es-MX"),
        ("fr_BE@euro", "", "fr-BE"),
        ("en_GB.UTF-8", "--lang es", "es"),
        ("zh_CN.UTF-8", "", "cmn-LATN-PINYIN"),
    ] {
        assert_eq!(accent(&mut rig, locale, arguments), expected);
    }
    rig.configure("DefaultLanguage \"en-GB-scotland\"");
    assert_eq!(accent(&mut rig, "en_US.UTF-8", ""), "en-GB-scotland");
    assert_eq!(accent(&mut rig, "en_US.UTF-8", "--lang de"), "de");
}

#[test]
fn voices_of_every_module_are_offered_when_the_player_asks() {
    let mut rig = Rig::start();
    rig.configure("AddModule \"flite\" \"sd_flite\" \"/dev/null\"");
    let listed = rig.home.output("voices", "");
    let other = listed.lines().last().unwrap();
    assert!(listed.starts_with("English (") && other.starts_with("flite: "), "{listed}");
    let mut terminal = Terminal::start(&rig.home, "--mode typed --speech --no-sounds");
    rig.hear("Moves left");
    terminal.send(format!("voice {}\n", other.to_uppercase()));
    rig.hear(&format!("Voice: {other}."));
    assert!(rig.home.read("settings.toml").contains(other));
    let last_module = |rig: &Rig| {
        let log = rig.log();
        log.rsplit_once(" OUTPUT_MODULE ").unwrap().1.lines().next().unwrap().to_owned()
    };
    assert_eq!(last_module(&rig), "flite");
    terminal.send("voice\n").expect("the usual one").send("the usual one\n");
    rig.hear("Voice: the usual one.");
    assert_eq!(last_module(&rig), "espeak-ng");
    assert!(!rig.home.read("settings.toml").contains(other));
    assert!(!terminal.quit().contains("No speech"));
}

#[test]
fn settings_reach_the_daemon_and_a_change_of_language_changes_the_voice() {
    let mut rig = Rig::start();
    let mut terminal = voice(&rig, "--rate 75 --pitch 25 --volume 50");
    rig.hear("Moves left");
    assert!(
        ["RATE 50", "PITCH -50", "VOLUME 0"]
            .iter()
            .all(|set| rig.log().contains(&format!("SET SELF {set}\r")))
    );
    terminal.send("\t8\r4");
    rig.hear("Deutsch");
    assert_eq!(language_of_speaker(&rig), "de");
    terminal.send("\x1b");
    rig.hear("Language: English");
    assert_eq!(language_of_speaker(&rig), "en-US");
}

#[test]
fn voices_lists_the_base_voices_and_one_can_be_chosen() {
    let rig = Rig::start();
    assert_eq!(rig.home.output("voices --lang de", ""), "German\n");
    assert!(rig.home.output("voices --lang zh", "").contains("Mandarin"));
    let _chosen = voice(&rig, "--lang de --voice German");
    rig.until_logged("SYNTHESIS_VOICE German\r", 1);
}

#[test]
fn an_unknown_voice_is_named_without_its_control_characters() {
    let mut rig = Rig::start();
    let mut unknown = voice(&rig, "--voice Klingon\x1b\x07");
    rig.hear("Moves left");
    unknown.send("\x1b");
    rig.hear("There is no voice \"Klingon\"");
    assert!(!rig.log().contains(['\x1b', '\x07']));
}

#[test]
fn a_language_with_no_voice_is_reported_and_printed() {
    let rig = Rig::start();
    rig.home.write("tlh/language.ftl", "language-name = tlhIngan\nlanguage-voices = tlh\n");
    let flags = format!("--locales {} --lang tlh", rig.home.path("tlh").display());
    voice(&rig, &flags).expect("No voice is installed for tlhIngan.").expect("Moves left");
    assert_eq!(rig.home.run(&format!("voices {flags}"), "").status, 1);
}

#[test]
fn the_way_back_is_spoken_first_in_the_old_voice() {
    let mut rig = Rig::start();
    let mut terminal = voice(&rig, "");
    rig.hear("Moves left");
    terminal.send("\t7\r9\r0\r");
    rig.hear("To take this back, press F8.");
    rig.hear("Speech volume: 0.");
    let log = rig.log();
    assert!(log.find("To take this back").unwrap() < log.find("SET SELF VOLUME -100").unwrap());
    terminal.send("\x1b[19~");
    rig.hear("Taken back.");
    rig.record().until_sound(200);
    terminal.send("\t7\r3\r5\r");
    rig.hear("type restore and press Enter");
    rig.hear("Mode: typed.");
    terminal.send("speech off\n");
    rig.hear("To take this back");
    terminal.expect("Speech: off.").send("restore\n");
    rig.hear("Taken back.");
}
