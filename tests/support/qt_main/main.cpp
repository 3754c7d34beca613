#include <QCoreApplication>

#include <gmock/gmock.h>

// Qt loads its SQL drivers, and finds programs beside this one, only once there is an application.
int main(int argc, char** argv)
{
    testing::InitGoogleMock(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
