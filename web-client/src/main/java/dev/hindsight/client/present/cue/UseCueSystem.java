package dev.hindsight.client.present.cue;

import dev.hindsight.client.present.ability.AbilityLooks;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.kit.Ability;
import org.jspecify.annotations.Nullable;

/** Plays the use of an ability, as {@link AbilityLooks} declares it. */
public final class UseCueSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachCue(Use.TYPE, UseCueSystem::play);

    private UseCueSystem() {}

    private static void play(World show, FrameContext context, Cue cue, @Nullable Ability ability, Use use) {
        Figure user = show.find(Ids.avatar(cue.seat), Figure.TYPE);
        if (cue.start && user != null && ability != null) {
            AbilityLooks.of(ability).playUse(show, user, ability.effect);
        }
        if (cue.start && ability != null && ability.isUltimate()) {
            boolean friendly = Teams.sideOf(context.seen, Ids.avatar(cue.seat)) == context.viewpoint.side;
            UltimateWarning.play(show, context, ability, friendly);
        }
    }
}
