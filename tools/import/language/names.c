#include "import/language/names.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* Each has its code, its English name and its own. */
static const char *const languages[][3] = {
    {"af", "Afrikaans", "Afrikaans"},
    {"be", "Belarusian", "Беларуская"},
    {"bg", "Bulgarian", "Български"},
    {"ca", "Catalan", "Català"},
    {"cs", "Czech", "Čeština"},
    {"cy", "Welsh", "Cymraeg"},
    {"da", "Danish", "Dansk"},
    {"de", "German", "Deutsch"},
    {"el", "Greek", "Ελληνικά"},
    {"en", "English", "English"},
    {"eo", "Esperanto", "Esperanto"},
    {"es", "Spanish", "Español"},
    {"et", "Estonian", "Eesti"},
    {"eu", "Basque", "Euskara"},
    {"fi", "Finnish", "Suomi"},
    {"fil", "Filipino", "Filipino"},
    {"fr", "French", "Français"},
    {"ga", "Irish", "Gaeilge"},
    {"gl", "Galician", "Galego"},
    {"hr", "Croatian", "Hrvatski"},
    {"hu", "Hungarian", "Magyar"},
    {"id", "Indonesian", "Bahasa Indonesia"},
    {"is", "Icelandic", "Íslenska"},
    {"it", "Italian", "Italiano"},
    {"ja", "Japanese", "日本語"},
    {"ko", "Korean", "한국어"},
    {"lt", "Lithuanian", "Lietuvių"},
    {"lv", "Latvian", "Latviešu"},
    {"ms", "Malay", "Bahasa Melayu"},
    {"nb", "Bokmål", "Norsk bokmål"},
    {"nl", "Dutch", "Nederlands"},
    {"nn", "Nynorsk", "Norsk nynorsk"},
    {"no", "Norwegian", "Norsk"},
    {"pl", "Polish", "Polski"},
    {"pt", "Portuguese", "Português"},
    {"ro", "Romanian", "Română"},
    {"ru", "Russian", "Русский"},
    {"sk", "Slovak", "Slovenčina"},
    {"sl", "Slovenian", "Slovenščina"},
    {"sr", "Serbian", "Српски"},
    {"sv", "Swedish", "Svenska"},
    {"sw", "Swahili", "Kiswahili"},
    {"tr", "Turkish", "Türkçe"},
    {"uk", "Ukrainian", "Українська"},
    {"vi", "Vietnamese", "Tiếng Việt"},
    {"zh", "Chinese", "中文"},
    {"zh_CN", "Simplified Chinese", "简体中文"},
    {"zh_Hans", "Simplified Chinese", "简体中文"},
    {"zh_TW", "Traditional Chinese", "繁體中文"},
    {"zh_Hant", "Traditional Chinese", "繁體中文"},
};

static const char *const *language_called(const char *name) {
    g_autofree char *wanted = g_strdelimit(g_strdup(name), "-", '_');
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++)
        for (size_t n = 0; n < G_N_ELEMENTS(languages[i]); n++)
            if (g_ascii_strcasecmp(languages[i][n], wanted) == 0) return languages[i];
    return NULL;
}

/* The language of a code such as pt-BR, whose region goes to `region`. */
static const char *const *regional_language(const char *code, const char **region) {
    g_autofree char *first = g_strndup(code, strcspn(code, "_-"));
    const char *const *language = code[strlen(first)] ? language_called(first) : NULL;
    *region = code + strlen(first) + (language != NULL);
    bool is_region = strlen(*region) >= 2 && strlen(*region) <= 4 && g_str_is_ascii(*region);
    return language && is_region ? language : NULL;
}

char *language_code_of(const char *given) {
    enum { LONGEST = 40 };
    if (strlen(given) > LONGEST || !g_utf8_validate(given, -1, NULL)) return NULL;
    const char *const *language = language_called(given), *region = NULL;
    if (language) return g_strdup(language[0]);
    language = regional_language(given, &region);
    g_autofree char *upper = language ? g_ascii_strup(region, -1) : NULL;
    return language ? g_strjoin("_", language[0], upper, NULL) : NULL;
}

char *language_name_of(const char *code) {
    const char *const *language = language_called(code), *region = NULL;
    if (language) return g_strdup(language[2]);
    language = regional_language(code, &region);
    return language ? g_strdup_printf("%s (%s)", language[2], region) : g_strdup(code);
}
