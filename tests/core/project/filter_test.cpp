#include "core/project/filter.h"
#include "core/project/name_pattern.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <random>

namespace gantry {
namespace {

using testing::HasSubstr;

Project sample()
{
    SiteBuilder site;
    const ObjectId hall = site.addGroup("Hall").id();
    const ObjectId level = site.addGroup("Level 1").under(hall).id();
    site.addBox("Wall 1", unitCube).under(level).with("Height", "2.5").builtDuring(day(1), day(2));
    site.addBox("wall 10", unitCube).under(hall).with("height", "10").with("Fire rating", "REI 60");
    site.startModel("pipes");
    site.addBox("Pump (spare)", unitCube).with("Height", "tall");
    site.addBox("Nuts and \"bolts\"", unitCube);
    site.addBox("Плита", unitCube);
    return site.project();
}

std::string pick(const std::string& expression)
{
    static const Project project = sample();
    std::string names;
    for (const ObjectId id : selectObjects(project, expression)) {
        names += (names.empty() ? "" : "|") + project.at(id).name;
    }
    return names;
}

TEST(Filter, PatternsIgnoreLetterCaseInAnyScript)
{
    EXPECT_EQ(pick("name=WALL*"), "Wall 1|wall 10");
    EXPECT_EQ(pick("NAME = wall ?"), "Wall 1");
    EXPECT_EQ(pick("name=пЛИТ?"), "Плита");
    EXPECT_EQ(pick("name=wall"), "");
}

TEST(Filter, PicksByModelGroupTaskIdMaterialAndProperty)
{
    EXPECT_EQ(pick("model=site"), "Wall 1|wall 10");
    EXPECT_EQ(pick("group=Hall"), "Wall 1|wall 10");
    EXPECT_EQ(pick("group=Level 1"), "Wall 1");
    EXPECT_EQ(pick("task=t1"), "Wall 1");
    EXPECT_EQ(pick("id=4"), "wall 10");
    EXPECT_EQ(pick("material=concrete and id<4"), "Wall 1");
    EXPECT_EQ(pick("fire rating=REI*"), "wall 10");
    EXPECT_EQ(pick("name=Hall"), "") << "a group is no object";
}

TEST(Filter, ComparesNumbersAsNumbers)
{
    EXPECT_EQ(pick("height>3"), "wall 10");
    EXPECT_EQ(pick("height<10"), "Wall 1");
    EXPECT_EQ(pick("height<=10"), "Wall 1|wall 10");
    EXPECT_EQ(pick("height >= 2.5 and height != 10"), "Wall 1");
}

TEST(Filter, NotBindsTighterThanAndAndAndTighterThanOr)
{
    EXPECT_EQ(pick("name=Плита or model=site and height>3"), "wall 10|Плита");
    EXPECT_EQ(pick("(name=Плита OR model=site) and height>3"), "wall 10");
    EXPECT_EQ(pick("not model=pipes and not(task=*)"), "wall 10");
}

TEST(Filter, ValuesCanHoldBracketsKeywordsAndQuotes)
{
    EXPECT_EQ(pick("(name=Pump (spare))"), "Pump (spare)");
    EXPECT_EQ(pick(R"("name"="Nuts and ""bolts""")"), "Nuts and \"bolts\"");
}

TEST(Filter, AMistakeIsPointedOut)
{
    const auto error = [](const std::string& expression) { return errorFrom([&] { pick(expression); }); };
    EXPECT_THAT(error("Wall*"), HasSubstr("write name=Wall*"));
    EXPECT_THAT(error("name="), HasSubstr("at character 6: a value is missing"));
    EXPECT_THAT(error("name=a and"), HasSubstr("expected a condition"));
    EXPECT_THAT(error("name=a model=b"), HasSubstr("expected 'and' or 'or'"));
    EXPECT_THAT(error("(name=a"), HasSubstr("closing bracket"));
    EXPECT_THAT(error("name=a)"), HasSubstr("never opened"));
    EXPECT_THAT(error("name=\"a"), HasSubstr("closing quote"));
    EXPECT_THAT(error("height>tall"), HasSubstr("'tall' is not one"));
    EXPECT_THAT(error(std::string(100000, '(')), HasSubstr("200 deep at most"));
}

TEST(Filter, AnyTextGivesObjectsOrAnError)
{
    const std::vector<std::string> pieces{"name", "=",     "<",    "!",    "(", ")", "\"",
                                          " ",    " and ", " or ", "not ", "*", "1"};
    std::mt19937 random(3);
    int understood = 0;
    for (int round = 0; round < 20000; ++round) {
        std::string expression;
        for (auto count = random() % 8; count > 0; --count) {
            expression += pieces[random() % pieces.size()];
        }
        understood += errorFrom([&] { pick(expression); }) == "no error" ? 1 : 0;
    }
    EXPECT_GT(understood, 1000);
}

bool matchesByTrial(std::string_view pattern, std::string_view text)
{
    if (pattern.empty()) {
        return text.empty();
    }
    if (pattern[0] == '*') {
        return matchesByTrial(pattern.substr(1), text) || (!text.empty() && matchesByTrial(pattern, text.substr(1)));
    }
    return !text.empty() && (pattern[0] == '?' || pattern[0] == text[0]) &&
           matchesByTrial(pattern.substr(1), text.substr(1));
}

TEST(NamePattern, AQuestionMarkTakesOneCharacterOrOneStrayByte)
{
    EXPECT_TRUE(NamePattern("?墙").matches("外墙"));
    EXPECT_FALSE(NamePattern("??墙").matches("外墙"));
    EXPECT_TRUE(NamePattern("*墙").matches("二层外墙"));
    EXPECT_TRUE(NamePattern("tr?ger").matches("TR\xC4GER"));
}

TEST(NamePattern, AgreesWithTryingEveryWay)
{
    std::mt19937 random(5);
    const auto word = [&](std::string_view letters) {
        std::string text(random() % 7, ' ');
        std::ranges::generate(text, [&] { return letters[random() % letters.size()]; });
        return text;
    };
    for (int round = 0; round < 50000; ++round) {
        const std::string pattern = word("ab*?");
        const std::string text = word("ab*");
        ASSERT_EQ(NamePattern(pattern).matches(text), matchesByTrial(pattern, text)) << pattern << " on " << text;
    }
}

} // namespace
} // namespace gantry
