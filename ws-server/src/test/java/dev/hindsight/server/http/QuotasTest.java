package dev.hindsight.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.server.host.Refusal;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuotasTest {
    private final AtomicLong millis = new AtomicLong();
    private final Quotas quotas = new Quotas(64, millis::get);

    @Test
    void aClassOfThirtyLoadsThePageMakesRoomsAndMistypes() throws Refusal {
        for (int pupil = 0; pupil < 30; pupil++) {
            for (int connection = 0; connection < 7; connection++) {
                assertThat(quotas.openConnection("school")).isTrue();
            }
            quotas.checkCodeAttempt("school");
            quotas.countWrongCode("school");
            quotas.spendRoom("school");
            quotas.openSocket("school");
        }
    }

    @Test
    void bareConnectionsAreBounded() {
        assertThat(IntStream.range(0, 1000).filter(attempt -> quotas.openConnection("one")))
                .hasSize(512);
    }

    @Test
    void aGuesserWaitsAndOthersDoNot() throws Refusal {
        IntStream.range(0, Limits.WRONG_CODE_BURST).forEach(guess -> quotas.countWrongCode("guesser"));

        assertThatThrownBy(() -> quotas.checkCodeAttempt("guesser")).hasMessageContaining("wrong codes");
        quotas.checkCodeAttempt("other");
        millis.addAndGet(Duration.ofSeconds(3).toMillis());
        quotas.checkCodeAttempt("guesser");
    }

    @Test
    void anAddressIsForgottenOnceItOwesNothing() throws Refusal {
        quotas.openSocket("stays");
        quotas.spendRoom("left");
        quotas.sweep();
        assertThat(quotas.addressCount()).isEqualTo(2);

        millis.addAndGet(Duration.ofMinutes(2).toMillis());
        quotas.sweep();
        assertThat(quotas.addressCount()).isEqualTo(1);
    }
}
