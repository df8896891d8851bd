/* What the build says of a dialogue's table. */
#include "import/data/dialogue.h"
#include "support/check.h"

static bool passes(const char *path, const char *text, GError **error) {
    g_autoptr(data_table) table = table_read(path, text, PH_TYPE(ph_dialogue_row), error);
    assert_non_null(table);
    return dialogue_check(table, error);
}

TEST(a_mistake_in_a_dialogue_names_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"label,text,next\nhello,Hi,\n,Bye,helo",
         "a.csv:3: no line has the label \"helo\"; did you mean \"hello\"?"},
        {"label,text\nmy way,Hi\nMy_Way,Bye", "a.csv:3: the label \"My_Way\" is taken"},
        {"label,text\nend,Hi", "a.csv:2: the label \"end\" is taken"},
        {"text,answer\n,Yes", "a.csv:2: this answer has no line above it"},
        {"text,answer\nHi,Yes", "a.csv:2: this row has a text and an answer"},
        {"text,event\nHi,\n,gift", "a.csv:3: this row has no text and no answer"},
        {"text,answer,label\nHi,,\n,Yes,yes", "a.csv:3: an answer has no label"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_false(passes("a.csv", cases[i][0], &error));
        assert_contains(error->message, cases[i][1]);
    }
}

TEST(a_line_has_up_to_forty_answers) {
    g_autoptr(GString) text = g_string_new("text,answer\nWhich?,\n");
    for (int i = 0; i < 40; i++) g_string_append(text, ",This\n");
    assert_true(passes("a.csv", text->str, NULL));
    assert_false(passes("a.csv", g_string_append(text, ",That\n")->str, NULL));
}

TEST(a_dialogue_may_be_json) {
    assert_true(passes(
        "a.json",
        "[{\"label\": \"Top\", \"text\": \"Hi\"}, {\"answer\": \"Ho\", \"next\": \"top\"}]", NULL));
}
