#include "app/exchange/route_file.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class RouteFile : public testing::Test {
protected:
    std::vector<RouteKey> read(std::string_view text) const { return readRouteFile(folder.write("route.csv", text)); }

    std::string refusal(std::string_view text) const
    {
        return errorFrom([&] { read(text); });
    }

    ScratchFolder folder;
};

TEST_F(RouteFile, ReadsAsPeopleSaveIt)
{
    const std::vector<RouteKey> keys{{0, {-1200.5, 0, 2}, 90}, {0.25, {-3, 0, 2}}, {1}};
    for (const std::string_view text : {
             "at,x,y,z,yaw\n0,-1200.5,0,2,90\n0.25,-3,0,2,0\n1,0,0,0,0\n",
             "\xEF\xBB\xBFVessel haul\r\n\r\nAT;X (m);Y (m);Z (m);Yaw "
             "(deg);Note\r\n0;-1.200,5;0;2;90;start\r\n;;;;;\r\n0,25;-3;0;2;;\r\n1;0;0;0;0;\r\n",
             "z\ty\tx\tyaw\tat\n2\t0\t\"-1,200.5\"\t+90\t0%\n2\t0\t−3\t0\t25%\n0\t0\t0\t0\t100%\n",
         }) {
        EXPECT_TRUE(read(text) == keys) << text;
    }
}

TEST_F(RouteFile, WhatIsWrongIsRefusedWithItsRow)
{
    EXPECT_THAT(refusal("at,x,y,z\n0,0,0,0\n0.7,1,0,0\n0.3,2,0,0\n"),
                HasSubstr("route.csv: row 4: the keys are out of order"));
    EXPECT_THAT(refusal("at,x,y,z\n0,0,NaN,0\n1,0,0,0\n"), HasSubstr("row 2, column 'y': 'NaN' is not a number"));
    EXPECT_THAT(refusal("at,x,y,z\n0,0,0,0\n1,0,,0\n"), HasSubstr("row 3, column 'y': it is empty"));
    EXPECT_THAT(refusal("at,x,y,z\n0,0,0,0\n100,0,0,0\n"), AllOf(HasSubstr("row 3"), HasSubstr("from 0 to 1")));
    EXPECT_THAT(refusal("at,x,y,z\n0,0,0,0\n0,5,1,2,3\n"), HasSubstr("row 3: it has more values"));
    EXPECT_THAT(refusal("at;x;y;z\n0;1,500;0;0\n1;0;0;0\n"), HasSubstr("'1,500' could be a decimal mark"));
    EXPECT_THAT(refusal("at,x (mm),y,z\n0,0,0,0\n1,0,0,0\n"), HasSubstr("another unit"));
    EXPECT_THAT(refusal("at,x,y\n0,0,0\n1,0,0\n"), HasSubstr("no column is headed 'z'"));
    EXPECT_THAT(refusal("at,x,y,z\n"), HasSubstr("at least two keys"));
}

TEST_F(RouteFile, WhatIsWrittenReadsBackExactly)
{
    Dice dice(3);
    std::vector<RouteKey> keys;
    for (int index = 0; index <= 30; ++index) {
        keys.push_back({index / 30.0, dice.within(2000), dice.between(-720, 720), dice.between(-1e-9, 1e-9), 1.125});
    }
    writeRouteFile(folder / "keys.csv", keys);
    EXPECT_TRUE(readRouteFile(folder / "keys.csv") == keys);
}

} // namespace
} // namespace gantry
