level-needs =
    { $level ->
        [starter] 空格很少，适合初次尝试
        [classic] 题目轻松，但不是每次新出，而是少量固定模板轮流出现
        [easy] 找出数字唯一可填的位置
        [medium] 看一格还能填什么，并运用区块
        [hard] 运用笔记、数对、三数组和Wing
        [expert] 运用大型Wing和链
       *[extreme] 假设一个数字，再一路推下去
    }
