package dev.hindsight.engine.browser.compiler;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;

/** A compiler plug-in that is shown each instruction of each method. */
abstract class InstructionRewriter implements ClassHolderTransformer {
    abstract void rewrite(Program program, Instruction instruction);

    @Override
    public final void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            Program program = method.getProgram();
            if (program == null) {
                continue;
            }
            for (BasicBlock block : program.getBasicBlocks()) {
                for (Instruction instruction : block) {
                    rewrite(program, instruction);
                }
            }
        }
    }
}
