package dev.hindsight.client.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LabelLayoutTest {
    private final LabelLayout layout = new LabelLayout();

    private LabelLayout.Label label(int seat, String name, double x, double y, double depth) {
        LabelLayout.Label label = layout.bySeat[seat];
        label.shown = true;
        label.nameWidth = LabelLayout.widthOf(name);
        label.x = x;
        label.y = y;
        label.depth = depth;
        return label;
    }

    @Test
    void inACrowdTheNearestKeepsItsNameAndTheRestShrinkToWhatFits() {
        var behind = label(0, "Bolt (bot)", 0.5, 0.3, 12);
        var beside = label(1, "A very long name", 5, 0, 11);
        var nearest = label(2, "Anvil (bot)", 0, 0, 8);
        var apart = label(3, "Cog", -9, 0, 20);

        layout.arrange();

        assertThat(List.of(nearest.detail, beside.detail, behind.detail, apart.detail))
                .containsExactly(
                        LabelLayout.Detail.NAME,
                        LabelLayout.Detail.BAR,
                        LabelLayout.Detail.DOT,
                        LabelLayout.Detail.NAME);
    }

    @Test
    void aLabelAtTheEdgeOfAnotherDoesNotFlicker() {
        label(0, "Ada", 0, 0, 5);
        var jostling = label(1, "Bo", 0, 0, 6);
        for (int frame = 0; frame < 10; frame++) {
            jostling.x = frame % 2 == 0 ? 3.3 : 3.6;
            layout.arrange();
            assertThat(jostling.detail).isEqualTo(LabelLayout.Detail.DOT);
        }

        jostling.x = 4;
        layout.arrange();
        assertThat(jostling.detail).isEqualTo(LabelLayout.Detail.NAME);
    }
}
