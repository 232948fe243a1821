// What a name, a class or a property says of a role.
#include "level/reader.h"

#include <ctype.h>

// In small letters, each followed by a space. A mark, a capital or a number begins a new one:
// "OneWay_Tiles2" is "one way tiles 2 ".
typedef struct {
    char text[256];
} Words;

typedef enum { GAP, DIGIT, CAPITAL, SMALL } Character;

static Character character_of(uint32_t code) {
    if (code < 0x80)
        return isdigit((int)code)   ? DIGIT
               : isupper((int)code) ? CAPITAL
               : islower((int)code) ? SMALL
                                    : GAP;
    // A no-break space, and Unicode's General Punctuation: dashes, quotes and other spaces.
    return code == 0xA0 || (code >= 0x2000 && code <= 0x206F) ? GAP : SMALL;
}

static Words words_of(const char *name) {
    Words words = {0};
    size_t used = 0;
    Character last = GAP;
    while (*name && used + 8 < sizeof words.text) {
        const char *bytes = name;
        const Character next = character_of(utf8_next(&name));
        if (last != GAP && next != last && !(last == CAPITAL && next == SMALL))
            words.text[used++] = ' ';
        while (next != GAP && bytes < name)
            words.text[used++] = (char)tolower((unsigned char)*bytes++);
        last = next;
    }
    words.text[used] = last == GAP ? '\0' : ' ';
    return words;
}

// The length of the phrase, or of its plural, if `words` begin with it.
static size_t phrase_at(const char *words, const char *phrase, size_t length) {
    if (strncmp(words, phrase, length) != 0)
        return 0;
    length += words[length] == 's';
    return words[length] == ' ' ? length + 1 : 0;
}

bool name_has_words(const char *name, const char *phrase) {
    const Words words = words_of(name);
    const Words wanted = words_of(phrase);
    for (const char *at = words.text; *at && *wanted.text; at += strcspn(at, " ") + 1)
        if (strncmp(at, wanted.text, strlen(wanted.text)) == 0)
            return true;
    return false;
}

// The first phrase that fits is taken, so the longer come first.
static const struct {
    const char *phrases; // between bars
    Meaning meaning;
} VOCABULARY[] = {
    {"back ground|fore ground|background|foreground|bg|decor|decoration|coin|item|pickup",
     {.is_doubtful = true, .traits = WORD_SCENERY}},
    {"one way top|one way|oneway|jump through|jumpthrough|jump thru|jumpthru|semi solid|semisolid|"
     "pass through|passthrough|drop through",
     {.role = ROLE_ONEWAY}},
    {"slope up", {.role = ROLE_SLOPE_UP}},
    {"slope down", {.role = ROLE_SLOPE_DOWN}},
    {"slope|ramp", {.role = ROLE_SOLID, .traits = WORD_SLOPE}},
    {"collision|collider|collide|collidable|solid|blocked|impassable",
     {.role = ROLE_SOLID, .traits = WORD_COLLIDES}},
    {"wall", {.role = ROLE_SOLID, .traits = WORD_UPRIGHT}},
    {"ground|floor|platform|terrain", {.role = ROLE_SOLID}},
    {"hazard|spike|lava", {.role = ROLE_HAZARD}},
    {"kill|killzone|death|deadly|damage|hurt", {.role = ROLE_HAZARD, .traits = WORD_VAGUE}},
    {"player spawn|player|start", {.role = ROLE_START}},
    {"spawn|spawnpoint", {.role = ROLE_START, .traits = WORD_VAGUE}},
    {"goal|exit|finish", {.role = ROLE_GOAL}},
    {"rune", {.role = ROLE_RUNE}},
    {"spring", {.role = ROLE_SPRING}},
    {"emitter", {.role = ROLE_EMITTER}},
    {"moving", {.traits = WORD_MOVES}},
    {"ladder|rope|climbable", {.traits = WORD_CLIMBED}},
    {"water", {.traits = WORD_CLIMBED | WORD_WATER}},
    // These add nothing to a name.
    {"o|obj|object|par|parent|is|my|main|and|layer|tile|tilemap|map|level|block|box|point|position|"
     "marker|area|zone|plane|ice",
     {0}},
};

// Moves past one phrase, or else one word, which casts doubt on the rest unless it is a number.
static Meaning next_meaning(const char **words) {
    for (int i = 0; i < COUNT_OF(VOCABULARY); i++)
        for (const char *phrase = VOCABULARY[i].phrases; *phrase;) {
            const size_t length = strcspn(phrase, "|");
            const size_t taken = phrase_at(*words, phrase, length);
            *words += taken;
            if (taken > 0)
                return VOCABULARY[i].meaning;
            phrase += length + (phrase[length] == '|');
        }
    const bool is_number = isdigit((unsigned char)**words);
    *words += strcspn(*words, " ") + 1;
    return (Meaning){.is_doubtful = !is_number};
}

Meaning name_meaning(const char *name) {
    // Of several, the first here: a "lava emitter" is an emitter, and a "lava floor" may well hurt.
    static const Role ORDER[] = {ROLE_EMITTER,    ROLE_HAZARD, ROLE_ONEWAY, ROLE_SLOPE_UP,
                                 ROLE_SLOPE_DOWN, ROLE_SOLID,  ROLE_SPRING, ROLE_GOAL,
                                 ROLE_RUNE,       ROLE_START};
    const Words words = words_of(name);
    Meaning whole = {0};
    bool has[ROLES] = {false};
    for (const char *at = words.text; *at;) {
        const Meaning part = next_meaning(&at);
        has[part.role] = true;
        whole.is_doubtful |= part.is_doubtful;
        whole.traits |= part.traits;
    }
    has[ROLE_SOLID] &= !has[ROLE_ONEWAY] && !has[ROLE_SLOPE_UP] && !has[ROLE_SLOPE_DOWN];
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        if (has[ORDER[i]] && whole.role)
            whole.is_doubtful = true;
        else if (has[ORDER[i]])
            whole.role = ORDER[i];
    whole.is_doubtful |= whole.role && whole.traits & WORD_CLIMBED;
    return whole;
}

static bool says_only(Meaning meaning) {
    return meaning.role && !meaning.is_doubtful;
}

// 1 for true or an amount, 0 for false or none, and -1 for any other text.
static int truth_of(const char *value) {
    char *end = NULL;
    const double amount = strtod(value, &end);
    if (end != value && !*end)
        return amount != 0;
    return text_equal_any_case(value, "true") ? 1 : text_equal_any_case(value, "false") ? 0 : -1;
}

// A tile that collides and is one-way is one-way, and one that does not collide may still hurt.
static int weight_of(Claim claim) {
    return !claim.why ? 0 : claim.role == ROLE_SOLID ? 1 : claim.role == ROLE_NOTHING ? 2 : 3;
}

Claim claim_of(Reading *reading, const char *class_name, const Properties *properties) {
    const Meaning by_class = name_meaning(class_name);
    Claim best = {by_class.role, says_only(by_class) ? "its class" : NULL};
    const char *name = NULL;
    for (int i = 0; i < properties->count; i++) {
        const Property *it = &properties->items[i];
        const Meaning meaning = name_meaning(it->name);
        const int truth = truth_of(it->value);
        const bool is_usual = meaning.role != ROLE_SOLID || meaning.traits & WORD_COLLIDES ||
                              text_equal_any_case(it->value, "true");
        if (!says_only(meaning) || role_is_place(meaning.role) || !is_usual || truth < 0 ||
            (!truth && meaning.role != ROLE_SOLID) || properties_find(properties, it->name) != it)
            continue;
        const Claim claim = {truth ? meaning.role : ROLE_NOTHING, ""};
        if (weight_of(claim) > weight_of(best)) {
            best = claim;
            name = it->name;
        }
    }
    if (name)
        best.why = keep(reading, "its property %.40s%s", name, best.role ? "" : " is off");
    return best.why ? best : (Claim){0};
}

const char *name_for_claim(Claim claim) {
    static const char *const NAMES[ROLES] = {"scenery", "colliding", "one-way", "harmful"};
    return claim.why && NAMES[claim.role] ? NAMES[claim.role] : "";
}

const char *kind_name(const Reading *reading, const char *class_name, const char *name) {
    enum { ENOUGH_KINDS = 200 }; // beyond which a name that says nothing makes no new one
    const Meaning by_class = name_meaning(class_name);
    const Meaning by_name = name_meaning(name);
    if (says_only(by_class) || (*class_name && !says_only(by_name)))
        return class_name;
    return by_name.role || by_name.traits || reading->map->kind_count < ENOUGH_KINDS ? name : "";
}
