package dev.hindsight.client.hud;

import dev.hindsight.engine.ecs.Ids;
import java.util.ArrayList;
import java.util.List;

/** Decides how much of each name label is shown, so that none covers another. Lengths are in em, with y upward. */
final class LabelLayout {
    /** From the most to the least. Each stands on the label's point. */
    enum Detail {
        NAME,
        BAR,
        DOT
    }

    static final class Label {
        boolean shown;
        double x;
        double y;
        double depth;
        double nameWidth;
        Detail detail = Detail.NAME;
    }

    private static final double NAME_METRES = 30;
    private static final double NAME_HEIGHT = 2;
    private static final double BAR_WIDTH = 3.4;
    private static final double BAR_HEIGHT = 0.8;

    /** A label grows only when it has this much room to spare, or it would flicker as heroes jostle. */
    private static final double SLACK = 0.4;

    final Label[] bySeat = new Label[Ids.SEATS];

    private final List<Label> nearestFirst = new ArrayList<>();

    LabelLayout() {
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            bySeat[seat] = new Label();
        }
    }

    /** An estimate, since measuring would make the browser lay the page out in the middle of a frame. */
    static double widthOf(String name) {
        double width = 0;
        for (int index = 0; index < name.length(); index++) {
            width += name.charAt(index) < 0x1100 ? 0.56 : 0.9;
        }
        return Math.max(width, BAR_WIDTH);
    }

    /** The nearest hero keeps the whole label, and each one behind gets as much as still fits. */
    void arrange() {
        nearestFirst.clear();
        for (Label label : bySeat) {
            if (label.shown) {
                int index = 0;
                while (index < nearestFirst.size() && nearestFirst.get(index).depth <= label.depth) {
                    index++;
                }
                nearestFirst.add(index, label);
            }
        }
        for (int index = 0; index < nearestFirst.size(); index++) {
            Label label = nearestFirst.get(index);
            label.detail = label.depth < NAME_METRES && fits(index, Detail.NAME)
                    ? Detail.NAME
                    : fits(index, Detail.BAR) ? Detail.BAR : Detail.DOT;
        }
    }

    private boolean fits(int index, Detail detail) {
        Label label = nearestFirst.get(index);
        double slack = detail.compareTo(label.detail) < 0 ? SLACK : 0;
        for (int nearer = 0; nearer < index; nearer++) {
            Label other = nearestFirst.get(nearer);
            if (other.detail != Detail.DOT
                    && Math.abs(other.x - label.x) < (width(other, other.detail) + width(label, detail)) / 2 + slack
                    && label.y < other.y + height(other.detail) + slack
                    && other.y < label.y + height(detail) + slack) {
                return false;
            }
        }
        return true;
    }

    private static double width(Label label, Detail detail) {
        return detail == Detail.NAME ? label.nameWidth : BAR_WIDTH;
    }

    private static double height(Detail detail) {
        return detail == Detail.NAME ? NAME_HEIGHT : BAR_HEIGHT;
    }
}
