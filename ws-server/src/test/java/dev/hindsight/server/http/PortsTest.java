package dev.hindsight.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PortsTest {
    @Test
    void aPortThatNeedsPrivilegeNamesBothWaysOut() {
        assertThat(Ports.explain("Permission denied", 80, "--http-port"))
                .contains("port 80 needs privilege", "CAP_NET_BIND_SERVICE", "--http-port");
    }
}
