#pragma once

#include "tests/support/files.h"

#include <gtest/gtest.h>

namespace gantry {

enum class Backend { File, Server };

void PrintTo(Backend backend, std::ostream* stream);

/// A test that runs once on .gantry files and once on the server that scripts/with-services starts.
class OnBothBackends : public testing::TestWithParam<Backend> {
protected:
    void SetUp() override;

    /// Where no project is yet.
    std::string freshLocation() const;

    ScratchFolder folder;
};

#define RUN_ON_BOTH_BACKENDS(Suite)                                                                                    \
    INSTANTIATE_TEST_SUITE_P(On, Suite, testing::Values(Backend::File, Backend::Server),                               \
                             testing::PrintToStringParamName())

/// The test server's URL without a database. Empty if there is none.
std::string testServer();

#define SKIP_WITHOUT_SERVER()                                                                                          \
    if (::gantry::testServer().empty())                                                                                \
    GTEST_SKIP() << "there is no test server; run the tests with scripts/test"

} // namespace gantry
