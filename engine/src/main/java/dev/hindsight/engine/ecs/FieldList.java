package dev.hindsight.engine.ecs;

import java.util.ArrayList;
import java.util.List;

/** Collects the fields that a component names, while a schema is built. */
final class FieldList {
    final List<Field> fields = new ArrayList<>();
    Audience audience = Audience.ALL;
    boolean predicted;
    boolean evenWhenHidden;
    boolean recorded = true;

    void startSection(Audience audience, boolean predicted) {
        if (predicted && audience == Audience.NOBODY) {
            throw new IllegalArgumentException("A predicted field must be sent, or it could never be corrected.");
        }
        this.audience = audience;
        this.predicted = predicted;
        evenWhenHidden = false;
        this.recorded = audience == Audience.ALL;
    }

    void addNumber(String name, Field.Kind kind, int min, int max, double scale) {
        add(new Field(name, kind, min, max, scale, List.of(), this));
    }

    void addChoice(String name, List<String> choices) {
        add(new Field(name, Field.Kind.STEADY, 0, choices.size() - 1, 1, choices, this));
    }

    private void add(Field field) {
        if (fields.size() == Schema.MAX_FIELDS) {
            throw new IllegalArgumentException(
                    "A component has at most " + Schema.MAX_FIELDS + " fields, and " + field.name + " is one more.");
        }
        fields.add(field);
    }
}
